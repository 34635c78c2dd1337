// The end of a session as text, and as a picture of the same lines.
import { language, number, signed, t } from "../../../i18n.svelte";
import { placeText } from "../../../table/words";
import { rulesName } from "../named.svelte";
import type { Pad } from "./pad.svelte";

export function summary({ names, rules, deals, totals }: Pad) {
  return {
    title: t("game.bigtwo"),
    subtitle: `${rulesName(rules)} · ${t("pad.n-deals", { n: deals.length })}`,
    standings: totals.standings.map((row) => [placeText(row), names[row.player], signed(row.net)]),
    payments: totals.payments.map(({ payer, payee, points }) => [
      t("pad.pays", { payer: names[payer], payee: names[payee] }),
      number(points),
    ]),
  };
}

export function asText(pad: Pad): string {
  const { title, subtitle, standings, payments } = summary(pad);
  const settling = payments.length ? payments.map((row) => row.join(" ")) : [t("pad.all-square")];
  const places = standings.map(([place, name, net]) => `${place} ${name} ${net}`);
  return [`${title} · ${subtitle}`, ...places, "", t("pad.payments"), ...settling].join("\n");
}

export function asPicture(pad: Pad): Promise<Blob> {
  const { title, subtitle, standings, payments } = summary(pad);
  const [WIDTH, EDGE, GOLD, PALE] = [900, 70, "#f2bd55", "#d5e8df"];
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, lang: language() });
  canvas.height = 400 + 84 * standings.length + 60 * Math.max(payments.length, 1);
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = "#0f5a43";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  let y = 110;

  function write(text: string, size: number, colour: string, x = EDGE, room = WIDTH - 2 * EDGE) {
    pen.font = `600 ${size}px system-ui, sans-serif`;
    pen.fillStyle = colour;
    pen.textAlign = x > WIDTH / 2 ? "right" : "left";
    pen.fillText(text, x, y, room);
  }

  write(title, 60, GOLD);
  write("twobad", 28, PALE, WIDTH - EDGE);
  y += 56;
  write(subtitle, 32, PALE);
  y += 20;
  for (const [place, name, net] of standings) {
    y += 84;
    write(place, 40, PALE);
    write(name, 50, "#fff", EDGE + 80, 470);
    write(net, 50, net.startsWith("+") ? GOLD : "#fff", WIDTH - EDGE, 200);
  }
  pen.fillStyle = "#ffffff40";
  pen.fillRect(EDGE, y + 44, WIDTH - 2 * EDGE, 2);
  y += 110;
  write(t("pad.payments"), 30, PALE);
  for (const [who, points] of payments.length ? payments : [[t("pad.all-square"), ""]]) {
    y += 60;
    write(who, 38, "#fff", EDGE, 590);
    write(points, 38, "#fff", WIDTH - EDGE, 160);
  }
  return new Promise((resolve) => canvas.toBlob((picture) => resolve(picture!)));
}
