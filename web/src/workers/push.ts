// Shows what the server pushes, and opens its screen on a tap.
import pushed from "../../generated/pushed.json";

declare const self: ServiceWorkerGlobalScope;

interface Message {
  kind: string;
  path: string;
  topic: string;
  language: string;
  values: Record<string, string | number>;
}

function show({ kind, path, topic, language, values }: Message): Promise<void> {
  const lang = Object.hasOwn(pushed, language) ? (language as keyof typeof pushed) : "en";
  const words: Record<string, string> = pushed[lang];
  const time = values.time && new Date(values.time).toLocaleTimeString(lang, { timeStyle: "short" });
  const shown: Message["values"] = { ...values, time, game: words[`game.${values.game}`] };
  const say = (key: string) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(shown[name]));
  const data = new URL(`#/${path}`, self.registration.scope).href;
  const options = { body: say(`push.${kind}.about`), tag: topic, lang, icon: "icon-192.png", data };
  return self.registration.showNotification(say(`push.${kind}`), options);
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data!.json())));
self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  const tab = self.clients
    .matchAll({ type: "window" })
    .then((all) => all.find(({ url }) => url === notification.data));
  event.waitUntil(tab.then((found) => found?.focus() ?? self.clients.openWindow(notification.data)));
});
