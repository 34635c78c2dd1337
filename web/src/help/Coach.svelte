<!-- The voice of a guided deal. It explains the position and the move that the hint has selected. -->
<script lang="ts">
  import { GAMES } from "../games";
  import type { TableState } from "../../generated/messages";

  let { table, move }: { table: TableState; move: string } = $props();
</script>

<p role="status" class="coach">{GAMES[table.settings.game].coach(table, move)}</p>

<style>
  p {
    z-index: 4;
    display: grid;
    flex: none;
    place-items: center;
    width: min(100% - 16px, 620px);
    min-height: 4.4em;
    margin: 0 auto 4px;
    padding: 0 12px;
    border-radius: 14px;
    background: #fff6df;
    color: #2a1d02;
    font-size: clamp(0.8 * var(--rem), 2dvh, 0.98 * var(--rem));
    line-height: 1.22;
    text-align: center;
  }
  @media (max-height: 480px) {
    p {
      min-height: 2.8em;
    }
  }
</style>
