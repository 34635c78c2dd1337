// No start ends in a blank page. This is in the oldest JavaScript, for browsers that cannot run the rest.
(function () {
  var script = /^(zh.(TW|HK|MO|Hant)|yue(?!.(Hans|CN)))/i.test(navigator.language)
    ? 2
    : +/^(zh|yue)/i.test(navigator.language);
  var notice = document.createElement("p");

  function say(words) {
    notice.setAttribute("role", "alert");
    notice.style.cssText = "max-width:28em;margin:20vh auto;padding:0 24px;font:18px/1.5 sans-serif";
    notice.textContent = words[script];
    document.body.appendChild(notice);
  }

  function isSupported() {
    try {
      new RegExp("(?<=a)"); // the last of these to reach Safari
      return (
        [].toSorted &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("color", "color-mix(in srgb, red, red)")
      );
      // eslint-disable-next-line @typescript-eslint/no-unused-vars
    } catch (error) {
      return false;
    }
  }

  if (!isSupported()) {
    var needs = "Safari 16.4, Chrome 112, Firefox 121";
    notice.className = "too-old";
    return say([
      "This browser is too old for twobad. It needs one of these, or later: " + needs + ".",
      "这个浏览器太旧，无法运行 twobad。请更新到以下或更新的版本：" + needs,
      "這個瀏覽器太舊，無法執行 twobad。請更新到以下或更新的版本：" + needs,
    ]);
  }

  function fail() {
    say([
      "twobad has not started. Your games are safe. Check your connection, or close its other tabs. ",
      "twobad 未能启动。你的牌局都还在。请检查网络，或关闭它的其他标签页。",
      "twobad 未能啟動。你的牌局都還在。請檢查連線，或關閉它的其他分頁。",
    ]);
    var again = notice.appendChild(document.createElement("button"));
    again.textContent = ["Try again", "再试一次", "再試一次"][script];
    again.style.cssText =
      "display:block;margin-top:16px;padding:10px 16px;border:1px solid;border-radius:12px";
    again.onclick = function () {
      location.reload();
    };
  }

  var timer = setTimeout(fail, 15000);
  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
  addEventListener("started", function () {
    clearTimeout(timer);
    removeEventListener("error", fail, true);
    removeEventListener("unhandledrejection", fail);
    notice.remove();
  });
})();
