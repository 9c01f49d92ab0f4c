import { byId, onSubmit } from "../common/dom.js";
import { randomCode } from "../common/text.js";
import { codeIn, isCode, NOT_A_CODE } from "./code.js";
import { kept } from "./kept.js";

function enter(code, intent) {
  const name = byId("name").value.trim();
  if (!name) return refuse("name", "Type your name first.");
  if (!isCode(code)) return refuse("code", NOT_A_CODE);
  kept.name = name;
  kept.setIntent(code, intent);
  location.assign(`game?room=${code}`);
}

function refuse(id, message) {
  byId("error").textContent = message;
  byId(id).focus();
}

byId("name").value = kept.name;
const typedCode = () => codeIn(byId("code").value);
const create = () => enter(randomCode(), "create");
const join = () => enter(typedCode(), "join");

onSubmit("create-form", create);
onSubmit("join-form", join);
byId("name").onkeydown = ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) (typedCode() ? join : create)();
};
