import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";
import { keepFocusNearby } from "./shell/focus.ts";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/shell.css";

keepFocusNearby();

const root = document.getElementById("root");
if (root)
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
