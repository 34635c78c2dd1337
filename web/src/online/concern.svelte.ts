/** Whom the player is about to mute, block or report. It outlasts the screen, which a new deal may replace. */
export const concern = $state({ about: null as { code: string; name: string } | null });
