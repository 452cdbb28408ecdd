/** With this in its environment, VS Code's own program is Node. */
export const AS_NODE = { ELECTRON_RUN_AS_NODE: "1" };
