// Every page. Each loads its code only when it is opened.

import { lazy, type ComponentType } from "react";

export interface Page {
  /** What follows `#/` in its address. */
  readonly path: string;
  readonly title: string;
  /** Its name in the navigation, if it is there. */
  readonly label?: string;
  readonly Content: ComponentType;
}

export const PAGES: readonly Page[] = [
  { path: "", title: "Two games, six machines", Content: lazy(() => import("./home.tsx")) },
  {
    path: "battleships",
    title: "Battleships",
    label: "Battleships",
    Content: lazy(() => import("../battleships/page.tsx")),
  },
  {
    path: "snakes",
    title: "Snakes and Ladders",
    label: "Snakes and Ladders",
    Content: lazy(() => import("../snakes/page.tsx")),
  },
  {
    path: "classic",
    title: "Classic Battleships",
    label: "Classic",
    Content: lazy(() => import("../battleships/classic.tsx")),
  },
  { path: "race", title: "Race", label: "Race", Content: lazy(() => import("../snakes/race.tsx")) },
  {
    path: "workbench",
    title: "Workbench",
    label: "Workbench",
    Content: lazy(() => import("../workbench/page.tsx")),
  },
  {
    path: "hoare",
    title: "Hoare logic",
    label: "Hoare logic",
    Content: lazy(() => import("../hoare/page.tsx")),
  },
  {
    path: "snakes/board",
    title: "Board editor",
    Content: lazy(() => import("../snakes/editor.tsx")),
  },
];
