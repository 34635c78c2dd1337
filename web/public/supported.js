// In the oldest JavaScript, since it is for browsers that cannot run the rest.
(function () {
  try {
    new RegExp("(?<=a)"); // the last of these to reach Safari
    if (
      [].toSorted &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, red)")
    )
      return;
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
  } catch (error) {
    // Too old even to be asked.
  }
  var needs = "Safari 16.4, Chrome 112, Firefox 121";
  var words = /^zh.(TW|HK|MO|Hant)/i.test(navigator.language)
    ? "這個瀏覽器太舊，無法執行 twobad。請更新到以下或更新的版本：" + needs
    : /^zh/i.test(navigator.language)
      ? "这个浏览器太旧，无法运行 twobad。请更新到以下或更新的版本：" + needs
      : "This browser is too old for twobad. It needs one of these, or later: " + needs + ".";
  var notice = document.createElement("p");
  notice.className = "too-old";
  notice.setAttribute("role", "alert");
  notice.style.cssText = "max-width:28em;margin:20vh auto;padding:0 24px;font:18px/1.5 sans-serif";
  notice.textContent = words;
  document.body.appendChild(notice);
})();
