export { button, iconButton } from "./buttons";
export { chip, choice, field, segments, stepper, textField, toggle } from "./fields";
export { ask, page, section, sheet } from "./frames";
export { raiseGuard } from "./guard";
export { icon, ICONS } from "./icons";
export { figures } from "./table";
