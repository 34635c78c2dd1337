<!-- The shapes that every card draws from. A court figure is one half; the card mirrors it. -->
<script lang="ts">
  // Drawn, not typeset, so that a card looks the same whatever fonts a device has.
  const INDICES = {
    A: "M-8 12L0-12 8 12M-5.5 5h11",
    2: "M-7-6c0-8 14-8 14 0C7 0-4 4-7 12H8",
    3: "M-7-12H7L-1-3c11-1 11 15 1 15-4 0-6-1-7.5-4",
    4: "M4 12V-12L-8 5H9",
    5: "M7-12H-5L-6-1C0-5 8-2 8 4.5S-2 15-7 9",
    6: "M5-11.5C-3-13-7.5-7-7.5 4.5a7.5 7.5 0 0 0 15 0 7.5 7.5 0 0 0-15 0",
    7: "M-8-12H8C2-4-1 3-2 12",
    8: "M0-1.5a6 5.3 0 1 0-.01 0zM0-1.5a7.3 6.8 0 1 1-.01 0z",
    9: "M-5 11.5C3 13 7.5 7 7.5-4.5a7.5 7.5 0 0 0-15 0 7.5 7.5 0 0 0 15 0",
    T: "M-9.5-12v24M-2-6a6 6 0 0 1 12 0V6A6 6 0 0 1-2 6z",
    J: "M5-12V5c0 9-12 9-12 1",
    Q: "M-8-4A8 8 0 0 1 8-4V4A8 8 0 0 1-8 4zM1 5l8 9",
    K: "M-7-12v24M7-12L-7 3M-1-3l9 15",
  };
</script>

<svg width="0" height="0" aria-hidden="true">
  <defs>
    {#each Object.entries(INDICES) as [rank, d] (rank)}
      <path
        id="rank-{rank}"
        {d}
        fill="none"
        stroke="currentColor"
        stroke-width="4.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    {/each}
    <path
      id="suit-s"
      d="M0-10C3-5.5 9-2.5 9 2.5a4.3 4.3 0 0 1-7.9 2.3C1.3 7 2 9 3.5 10h-7C-2 9-1.3 7-1.1 4.8A4.3 4.3 0 0 1-9 2.5C-9-2.5-3-5.5 0-10z"
    />
    <path
      id="suit-h"
      d="M0 10C-3 5-9.5 1-9.5-4.2A4.9 4.9 0 0 1 0-5.6a4.9 4.9 0 0 1 9.5 1.4C9.5 1 3 5 0 10z"
    />
    <path id="suit-d" d="M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5z" />
    <g id="suit-c">
      <circle cy="-5.2" r="4.7" /><circle cx="-5" cy="2.3" r="4.7" /><circle cx="5" cy="2.3" r="4.7" />
      <path d="M-2-2h4l-1 5c0 3 1 6 2.7 7h-7.4C-2 9-1 6-1 3z" />
    </g>
    <g id="court-face">
      <ellipse cx="50" cy="42" rx="8.5" ry="10" fill="#f8dcb8" />
      <path d="M45 41h2.5m5 0H55" stroke="#1b2230" stroke-width="1.6" stroke-linecap="round" />
    </g>
    <g id="court-K">
      <path d="M29 70c0-11 8-17 21-17s21 6 21 17z" fill="currentColor" />
      <path d="M39 55l7 15h8l7-15-5-2H44z" fill="#e3ae45" />
      <path d="M39 33h22l2 17H37z" fill="#aeb4bf" />
      <use href="#court-face" />
      <path d="M41.5 44q4 3 8.5 0 4.5 3 8.5 0C59 53 54 58 50 62c-4-4-9-9-8.5-18z" fill="#aeb4bf" />
      <path d="M47 49h6" stroke="#1b2230" stroke-linecap="round" />
      <path d="M39 35l-3-16 8 7 6-11 6 11 8-7-3 16z" fill="#e3ae45" />
      <circle cx="50" cy="29.5" r="2.3" fill="currentColor" />
    </g>
    <g id="court-Q">
      <path d="M50 28c-13 0-13 14-13 19s-4 8-2 13h30c2-5-2-8-2-13s0-19-13-19z" fill="#7a3f24" />
      <path d="M30 70c1-10 8-14 20-14s19 4 20 14z" fill="currentColor" />
      <path d="M47 50h6v5l5 2q-8 11-16 0l5-2z" fill="#f8dcb8" />
      <path
        d="M40 58q10 14 20 0"
        fill="none"
        stroke="#e3ae45"
        stroke-width="2.5"
        stroke-dasharray=".1 3.6"
        stroke-linecap="round"
      />
      <use href="#court-face" />
      <path d="M47.5 47h5q-2.5 3.5-5 0z" fill="#c8202f" />
      <path d="M41 34l-2-9q5 5 7 1l4-5 4 5q2 4 7-1l-2 9q-9-3-18 0z" fill="#e3ae45" />
      <circle cx="50" cy="19" r="2.3" fill="currentColor" />
    </g>
    <g id="court-J">
      <path d="M30 70c0-10 8-15 20-15s20 5 20 15z" fill="currentColor" />
      <path d="M58 56l5 2-16 12h-8z" fill="#e3ae45" />
      <path d="M39 34h22l1 14q-12 4-24 0z" fill="#c98b32" />
      <path d="M42 52h16l2 6-10-1-10 1z" fill="#aeb4bf" />
      <use href="#court-face" />
      <path d="M47.5 47q2.5 2 5 0" fill="none" stroke="#1b2230" stroke-linecap="round" />
      <path d="M54 29c0-9 7-14 15-14 0 8-6 14-15 14z" fill="#e3ae45" />
      <path d="M36 35c-1-8 8-11 16-10s13 5 11 11q-13-3-27-1z" fill="currentColor" />
    </g>
    <pattern
      id="back"
      width="12"
      height="12"
      patternUnits="userSpaceOnUse"
      patternTransform="translate(50 70) rotate(45) scale(1.7)"
    >
      <path d="M0 0h12v12H0z" fill="#8e2231" />
      <path d="M0 0h12v12H0zM4.5 4.5h3v3h-3z" fill="none" stroke="#e9b872" stroke-opacity=".55" />
    </pattern>
  </defs>
</svg>

<style>
  svg {
    position: absolute;
  }
</style>
