import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { api } from "../lib/api.ts";
import logo from "../shell/logo.svg";
import { Card, type Fields, Form, Loading, TextField } from "../ui/index.ts";
import { SingleSignOn } from "./single-sign-on.tsx";

/** A full load, so that nothing of an earlier session stays in memory. It never leaves this origin. */
function proceed(): void {
  const next = URL.parse(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
  location.replace(next?.origin === location.origin ? next : "/");
}

async function signIn(field: Fields): Promise<void> {
  const token = field("token");
  try {
    await api.createSession({ body: token ? { token } : { key: field("key") } });
  } catch (error) {
    // A link that is opened a second time still leads to its page.
    if (!token || !(await api.getSession()).session) throw error;
  }
}

export function SignInPage(): ReactNode {
  const action = useMutation({ mutationFn: signIn, onSuccess: proceed });
  const { mutate } = action;
  useEffect(() => {
    document.title = "Sign in · Flipgate";
    function spendLink(): void {
      const token = location.hash.slice(1);
      if (!token) return;
      history.replaceState(history.state, "", location.pathname + location.search);
      mutate(() => token);
    }
    spendLink();
    addEventListener("hashchange", spendLink);
    return () => removeEventListener("hashchange", spendLink);
  }, [mutate]);
  return (
    <main className="sign-in stack">
      <img src={logo} alt="" width={36} height={36} />
      <h1>Sign in to Flipgate</h1>
      <SingleSignOn onSignedIn={proceed} />
      <Card>
        {action.variables?.("token") && !action.isError ? (
          <Loading />
        ) : (
          <Form action={action} submit="Sign in">
            <TextField
              label="Key"
              name="key"
              type="password"
              placeholder="fg_…"
              required
              autoFocus
              autoComplete="current-password"
              hint="It is exchanged for a session, and not kept in the browser."
            />
          </Form>
        )}
      </Card>
      <p className="muted">
        Or run <code>flipgate open</code> for a link that signs you in.
      </p>
    </main>
  );
}
