import catalogue from "../generated/catalogue.json";
import { isProblem, Problem } from "../notices.svelte";
import { hasServer } from "../route.svelte";
import { ask } from "./ask";

/** For a request that may be more than the server takes in place of a Python that cannot run here. */
export const askLarge: typeof ask = (type, request) =>
  ask(type, request).catch((error) => {
    const isLarge = JSON.stringify({ type, ...request }).length >= catalogue.limits.request / 2;
    const isTheCause = isLarge && hasServer && navigator.onLine && isProblem(error, "problem.python");
    throw isTheCause ? new Problem("problem.too-large") : error;
  });
