// The engines' own English is used as it is; other languages translate it under the same codes.
import sentences from "../generated/sentences.json";
import page from "./locales/en.json";

export default { ...sentences, ...page };
