<!-- The player's hand. Tap, drag across or use the keyboard to select; drag or Shift+arrow to arrange. -->
<script lang="ts">
  import { tick } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../i18n.svelte";
  import { isShortcut } from "../table/keys";
  import { remember, travel } from "../table/motion";
  import Card from "./Card.svelte";
  import { cardName, HIDDEN } from "./names";

  interface Props {
    cards: string[];
    selected: string[];
    dimmed?: string[];
    /** How far apart cards may lie, in card widths. */
    spread?: number;
    /** Dragging moves a card instead of selecting. */
    arranging?: boolean;
    /** Where cards go that leave the hand unseen. */
    leaveFor?: string;
    /** Keeps room for two rows, where one would squeeze this many cards. */
    dealt?: number;
    onarrange?: (order: string[]) => void;
    onconfirm?: () => void;
  }
  let {
    cards,
    selected = $bindable(),
    dimmed = [],
    spread = 0.6,
    arranging,
    leaveFor,
    dealt = 0,
    onarrange,
    onconfirm,
  }: Props = $props();

  let fan = $state<HTMLElement>()!;
  let focus = $state(0);
  const isNarrow = new MediaQuery("(max-width: 520px) and (min-height: 560px)");
  const ONE_ROW = 7;
  const isTall = $derived(isNarrow.current && dealt > ONE_ROW);
  const upper = $derived(isTall && cards.length > ONE_ROW ? Math.ceil(cards.length / 2) : 0);
  let drag = $state<{ card: string; from: number; before: string[]; moved: boolean } | null>(null);
  const buttons = () => [...(fan?.querySelectorAll<HTMLElement>("button:not([inert])") ?? [])];
  const buttonOf = (card: string) => buttons().find((button) => button.dataset.card === card);

  $effect.pre(() => {
    void cards;
    for (const button of buttons()) remember(`card ${button.dataset.card}`, button);
    // Focus stays in the hand when the focused card is played.
    if (fan?.contains(document.activeElement)) void tick().then(() => focusOn(focus));
  });

  function focusOn(index: number) {
    focus = Math.max(0, Math.min(cards.length - 1, index));
    buttonOf(cards[focus])?.focus({ preventScroll: true });
  }

  function toggle(card: string) {
    selected = selected.includes(card) ? selected.filter((other) => other !== card) : [...selected, card];
  }

  function moveCard(card: string, to: number) {
    if (to < 0 || to >= cards.length || cards[to] === card) return;
    onarrange?.(cards.filter((other) => other !== card).toSpliced(to, 0, card));
  }

  /** By where the cards will come to rest, since they slide while one is dragged. */
  function indexAt(x: number, y: number): number {
    const box = fan.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = buttons()[0];
    const [first, count] = upper && y < box.bottom - height ? [0, upper] : [upper, cards.length - upper];
    const step = Math.min(spread * width, (box.width - width) / Math.max(1, (upper || count) - 1));
    const left = box.x + (box.width - width - step * (count - 1)) / 2;
    return first + Math.max(0, Math.min(count - 1, Math.floor((x - left) / step)));
  }

  function press(event: PointerEvent, card: string) {
    if (event.button) return;
    drag = { card, from: (focus = cards.indexOf(card)), before: selected, moved: false };
    if (!arranging) toggle(card);
  }

  function slide(event: PointerEvent) {
    if (!drag || !cards.length) return;
    const to = indexAt(event.clientX, event.clientY);
    if (to === drag.from && !drag.moved) return;
    drag.moved = true;
    if (arranging) return moveCard(drag.card, to);
    const { before, from } = drag;
    const swept = cards.slice(Math.min(from, to), Math.max(from, to) + 1);
    const rest = before.filter((card) => !swept.includes(card));
    selected = before.includes(drag.card) ? rest : [...rest, ...swept];
  }

  function release() {
    if (drag && arranging && !drag.moved) toggle(drag.card);
    drag = null;
  }

  function key(event: KeyboardEvent, card: string) {
    const index = cards.indexOf(card);
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: cards.length - 1 }[event.key];
    if (to !== undefined) {
      if (event.shiftKey) moveCard(card, to);
      void tick().then(() => focusOn(to));
    } else if (event.key === "Enter") onconfirm?.();
    else if (event.key === "ArrowUp" || event.key === "ArrowDown") toggle(card);
    else return;
    event.preventDefault();
  }

  /** The keys work from anywhere on the table, without the hand being clicked first. */
  function keyElsewhere(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    if (!isShortcut(event) || fan.contains(target) || fan.closest("[inert]")) return;
    if (event.key.startsWith("Arrow")) focusOn(focus);
    else if (event.key === "Enter" && target === document.body) onconfirm?.();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={keyElsewhere}
  onpointermove={slide}
  onpointerup={release}
  onpointercancel={() => (drag = null)}
/>

<div
  class={["fan", { tall: isTall }]}
  role="group"
  aria-label={t("table.hand")}
  bind:this={fan}
  style:--widest={upper || cards.length}
  style:--spread={spread}
>
  {#each cards as card, index (card === HIDDEN ? index : card)}
    <button
      data-card={card}
      class={{ held: arranging && drag?.card === card, upper: index < upper }}
      aria-label={cardName(card)}
      aria-pressed={selected.includes(card)}
      tabindex={index === Math.min(focus, cards.length - 1) ? 0 : -1}
      style:--index={index < upper ? index : index - upper}
      style:--count={index < upper ? upper : cards.length - upper}
      onpointerdown={(event) => press(event, card)}
      onclick={(event) => event.detail === 0 && toggle(card)}
      onkeydown={(event) => key(event, card)}
      in:travel|global={{ far: "deck", delay: index * 35 }}
      out:travel={{ far: leaveFor ?? "", duration: leaveFor ? 300 : 0 }}
    >
      <Card {card} dim={dimmed.includes(card) && !selected.includes(card)} />
    </button>
  {/each}
</div>

<style>
  .fan {
    --step: min(var(--spread) * var(--card), (100% - var(--card)) / max(1, var(--widest) - 1));
    --lift: 16px;
    position: relative;
    height: calc(var(--card) * 1.4 + var(--lift) + 2px);
    touch-action: none;
    user-select: none;
  }
  .tall {
    --lift: 12px;
    --row: calc(var(--card) * 0.62 + var(--lift));
    height: calc(var(--card) * 1.4 + var(--row) + var(--lift));
  }
  .fan .upper {
    bottom: var(--row);
  }
  button {
    position: absolute;
    bottom: 0;
    left: calc(50% - var(--card) / 2 + (var(--index) - (var(--count) - 1) / 2) * var(--step));
    width: var(--card);
    border-radius: 9% / 6.5%;
    touch-action: none;
    transition:
      left 0.25s var(--ease),
      bottom 0.25s var(--ease),
      transform 0.14s var(--ease);
  }
  button:focus-visible {
    outline-offset: 0;
    transform: translateY(-5px);
  }
  button[aria-pressed="true"],
  .held {
    transform: translateY(calc(-1 * var(--lift)));
    box-shadow: 0 0 0 2px var(--accent);
  }
  @media (hover: hover) {
    button[aria-pressed="false"]:hover {
      transform: translateY(-4px);
    }
  }
</style>
