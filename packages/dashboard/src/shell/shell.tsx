import { Link, Outlet, useParams, useRouter } from "@tanstack/react-router";
import { ChevronsUpDown, LogOut, Menu, Monitor, Moon, Sun, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { api, useApi } from "../lib/api.ts";
import { useCan } from "../lib/permissions.ts";
import { Button } from "../ui/index.ts";
import logo from "./logo.svg";
import { NAVIGATION } from "./navigation.ts";
import { applyTheme, storedTheme } from "./theme.ts";

const THEME_ICON = { system: Monitor, light: Sun, dark: Moon };
const NEXT_THEME = { system: "light", light: "dark", dark: "system" } as const;

function Account(): ReactNode {
  const session = useApi("getSession", {}).data?.session;
  const [theme, setTheme] = useState(storedTheme);
  function changeTheme(): void {
    applyTheme(NEXT_THEME[theme]);
    setTheme(NEXT_THEME[theme]);
  }
  async function signOut(): Promise<void> {
    await api.deleteSession();
    location.assign("/sign-in");
  }
  return (
    <div className="account">
      <div className="grow">
        <div className="truncate strong">{session?.slug}</div>
        <div className="truncate muted small">{session?.key_name}</div>
      </div>
      <Button variant="ghost" icon={THEME_ICON[theme]} aria-label={`Theme: ${theme}`} onClick={changeTheme} />
      <Button variant="ghost" icon={LogOut} aria-label="Sign out" onClick={signOut} />
    </div>
  );
}

export function Shell(): ReactNode {
  const { project } = useParams({ strict: false });
  const can = useCan();
  const links = NAVIGATION.filter(({ needs = "read" }) => can(needs));
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const main = useRef<HTMLElement>(null);
  const router = useRouter();
  useEffect(
    () =>
      router.subscribe("onRendered", ({ fromLocation, pathChanged }) => {
        // A link that left with its page drops focus, and the keyboard would start again from the top.
        if (fromLocation && pathChanged && document.activeElement === document.body)
          main.current?.focus({ preventScroll: true });
      }),
    [router],
  );
  return (
    <div className="shell">
      <header className="sidebar" data-open={open}>
        <a className="skip" href="#main">
          Skip to content
        </a>
        <div className="row between">
          <Link to="/" className="brand" onClick={close}>
            <img src={logo} alt="" width={22} height={22} />
            Flipgate
          </Link>
          <Button
            className="menu-button"
            variant="ghost"
            icon={open ? X : Menu}
            aria-label="Menu"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        </div>
        <nav aria-label="Main">
          <Link to="/" search={{ all: "1" }} className="switcher" title="All projects" onClick={close}>
            <span className="truncate">{project ?? "Projects"}</span>
            <ChevronsUpDown />
          </Link>
          {project &&
            links.map(({ label, to, icon: Icon }) => (
              <Link
                key={label}
                to={to}
                params={{ project }}
                activeOptions={{ exact: to === "/projects/$project", includeSearch: false }}
                className="nav-link"
                onClick={close}
              >
                <Icon />
                {label}
              </Link>
            ))}
        </nav>
        <Account />
      </header>
      <main ref={main} id="main" tabIndex={-1}>
        {/* No form keeps what was typed for another project. */}
        <Outlet key={project} />
      </main>
    </div>
  );
}
