import {
  Component,
  Suspense,
  useEffect,
  useRef,
  useSyncExternalStore,
  type ReactNode,
} from "react";
import { PAGES } from "./pages.ts";

function onNavigation(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function App() {
  const path = useSyncExternalStore(onNavigation, () => location.hash.replace(/^#\/?|\/$/g, ""));
  const page = PAGES.find((each) => each.path === path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  useEffect(() => {
    document.title = `${page?.title ?? "No such page"} · B Machines`;
    if (shownPath.current === path) return;
    shownPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page, path]);

  return (
    <>
      <button className="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <header className="masthead">
        <a className="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />B Machines
        </a>
        <nav aria-label="Pages">
          {PAGES.filter(({ label }) => label).map((each) => (
            <a
              key={each.path}
              href={`#/${each.path}`}
              aria-current={path.split("/")[0] === each.path ? "page" : undefined}
            >
              {each.label}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Safety key={path}>
          <Suspense>
            {page ? (
              <page.Content />
            ) : (
              <Apology title="No such page">
                Choose one above, or go to <a href="#/">the start</a>.
              </Apology>
            )}
          </Suspense>
        </Safety>
      </main>
    </>
  );
}

function Apology({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="apology">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

/** A page's code can fail to arrive, once the server has stopped. */
class Safety extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Apology title="This page could not be shown">
        Reload to try again. What was stored is untouched.
      </Apology>
    );
  }
}
