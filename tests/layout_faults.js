// Lists text that is covered, clipped, tiny or out of its box, and controls too low for a thumb.
() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  // A toast and a speech bubble lie over the table for a moment by design.
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, .toast, .emote, option, noscript");
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  // A line's box is taller than its letters.
  const inked = ({ left, right, top, bottom, height }) => ({
    ...{ left: left + 1, right: right - 1 },
    ...{ top: top + height / 4, bottom: bottom - height / 4 },
  });
  const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const paints = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return isSeen(element) && (backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none");
  };

  const things = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !isSeen(element) || element.closest("svg")) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 11) faults.add(`tiny: ${data.trim()}`);
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A name that someone typed may be any length, and ends in an ellipsis by design.
    const end = element.closest(".typed")?.getBoundingClientRect().right ?? Infinity;
    for (const { x, y, right, height } of range.getClientRects()) {
      const box = new DOMRect(x, y, Math.min(right, end) - x, height);
      if (Math.min(right, end) - x > 2) things.push({ name: data.trim(), element, box: inked(box) });
    }
  }
  for (const element of [...root.querySelectorAll(".seat [role=img]")].filter(isSeen))
    things.push({ name: element.ariaLabel, element, box: inked(element.getBoundingClientRect()) });

  const solid = document.head.appendChild(document.createElement("style"));
  solid.textContent = ":root :not(.toast, #a#b) { pointer-events: auto !important }";
  const inert = [...document.querySelectorAll("[inert]")];
  inert.forEach((element) => (element.inert = false));
  const inSight = things.filter(({ name, element, box }) => {
    for (const outer of ancestors(element).slice(0, -2)) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      const isInside = within(box, outer.getBoundingClientRect());
      if (!isInside && /auto|scroll/.test(overflowX + overflowY)) return false;
      if (!isInside && (overflowX !== "visible" || (outer.matches(".button, .plate, .award") && !element.closest(".badge"))))
        faults.add(`clipped: ${name}`);
    }
    if (box.left < 0 || box.right > innerWidth) faults.add(`off the screen: ${name}`);
    for (const share of [0.05, 0.5, 0.95])
      for (const y of [box.top, box.bottom]) {
        const stack = document.elementsFromPoint(box.left + share * (box.right - box.left), y);
        const above = stack.slice(0, Math.max(0, stack.findIndex((other) => other.contains(element))));
        const covers = above.filter((other) => !element.contains(other) && paints(other));
        // A deal's result is a panel over the table, and a page scrolls under what sticks to its edge.
        if (covers.some((other) => other.closest(".tabs") || other.matches(".scrolls") || getComputedStyle(other).position === "sticky"))
          return false;
        if (covers.length) faults.add(`covered: ${name}, by ${covers[0].className.baseVal ?? covers[0].className}`);
      }
    return true;
  });
  solid.remove();
  inert.forEach((element) => (element.inert = true));
  const sticks = ({ element, box }) =>
    box.bottom > innerHeight - 60 && ancestors(element).some((outer) => getComputedStyle(outer).position === "sticky");
  inSight.forEach((one, index) => {
    for (const other of inSight.slice(index + 1)) {
      const isPart = one.element.contains(other.element) || other.element.contains(one.element);
      if (!isPart && !sticks(one) && !sticks(other) && meets(one.box, other.box)) faults.add(`overlaps: ${one.name}, ${other.name}`);
    }
  });

  const pen = document.createElement("canvas").getContext("2d");
  for (const control of root.querySelectorAll("button, a, select, input, summary")) {
    const target = control.closest("label") ?? control;
    const name = control.ariaLabel || target.textContent.trim().slice(0, 30);
    if (!isSeen(target)) continue;
    if (target.offsetHeight < 44) faults.add(`${target.offsetHeight} px high: ${name}`);
    if (!control.selectedOptions?.length) continue;
    const { font, paddingLeft, paddingRight } = getComputedStyle(control);
    pen.font = font;
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(control.selectedOptions[0].text).width > room)
      faults.add(`clipped: ${control.selectedOptions[0].text}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
