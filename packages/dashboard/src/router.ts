import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent as lazy,
  redirect,
} from "@tanstack/react-router";
import { apiQuery, queryClient } from "./lib/api.ts";
import type { Search } from "./lib/location.ts";
import { preloadRun } from "./pages/run/queries.ts";
import { SignInPage } from "./pages/sign-in.tsx";
import { NotFound, PageError } from "./shell/fallbacks.tsx";
import { Shell } from "./shell/shell.tsx";
import { Loading } from "./ui/index.ts";

const root = createRootRoute({ validateSearch: (search): Search => search as Search });

const signedIn = createRoute({
  getParentRoute: () => root,
  id: "signed-in",
  component: Shell,
  async beforeLoad({ location }): Promise<void> {
    const { session } = await queryClient.ensureQueryData(apiQuery("getSession", {}));
    if (!session) throw redirect({ to: "/sign-in", search: { next: location.href }, replace: true });
  },
});

const project = createRoute({ getParentRoute: () => signedIn, path: "projects/$project" });
const inProject = { getParentRoute: () => project };

/** The pages of a project. Add a page here, and its link in shell/navigation.ts. */
const projectPages = [
  createRoute({
    ...inProject,
    path: "runs",
    component: lazy(() => import("./pages/runs/page.tsx"), "RunsPage"),
  }),
  createRoute({
    ...inProject,
    path: "runs/$run",
    loader: preloadRun,
    component: lazy(() => import("./pages/run/page.tsx"), "RunPage"),
  }),
  createRoute({
    ...inProject,
    path: "runs/$run/case",
    component: lazy(() => import("./pages/case/page.tsx"), "CasePage"),
  }),
  createRoute({
    ...inProject,
    path: "settings",
    component: lazy(() => import("./pages/settings/page.tsx"), "SettingsPage"),
  }),
  createRoute({
    ...inProject,
    path: "reference",
    component: lazy(() => import("./pages/reference/page.tsx"), "ReferencePage"),
  }),
  createRoute({
    ...inProject,
    path: "/",
    component: lazy(() => import("./pages/project/page.tsx"), "ProjectPage"),
  }),
  createRoute({
    ...inProject,
    path: "compare",
    component: lazy(() => import("./pages/compare/page.tsx"), "ComparePage"),
  }),
  createRoute({
    ...inProject,
    path: "datasets",
    component: lazy(() => import("./pages/datasets/page.tsx"), "DatasetsPage"),
  }),
  createRoute({
    ...inProject,
    path: "datasets/$name",
    component: lazy(() => import("./pages/datasets/dataset-page.tsx"), "DatasetPage"),
  }),
  createRoute({
    ...inProject,
    path: "datasets/$name/case",
    component: lazy(() => import("./pages/datasets/editor-page.tsx"), "EditorPage"),
  }),
  createRoute({
    ...inProject,
    path: "review",
    component: lazy(() => import("./pages/review/page.tsx"), "ReviewPage"),
  }),
  createRoute({
    ...inProject,
    path: "review/queues/$id",
    component: lazy(() => import("./pages/review/label-page.tsx"), "LabelPage"),
  }),
  createRoute({
    ...inProject,
    path: "review/pairs/$id",
    component: lazy(() => import("./pages/review/pair-page.tsx"), "PairPage"),
  }),
  createRoute({
    ...inProject,
    path: "judges",
    component: lazy(() => import("./pages/judges/page.tsx"), "JudgesPage"),
  }),
  createRoute({
    ...inProject,
    path: "judges/$name",
    component: lazy(() => import("./pages/judges/judge-page.tsx"), "JudgePage"),
  }),
  createRoute({
    ...inProject,
    path: "production",
    component: lazy(() => import("./pages/production/page.tsx"), "ProductionPage"),
  }),
  createRoute({
    ...inProject,
    path: "production/alarms/$id",
    component: lazy(() => import("./pages/production/alarm-page.tsx"), "AlarmPage"),
  }),
  createRoute({
    ...inProject,
    path: "production/trace",
    component: lazy(() => import("./pages/production/trace-page.tsx"), "TracePage"),
  }),
] as const;

const teamPages = [
  createRoute({
    getParentRoute: () => signedIn,
    path: "reference",
    component: lazy(() => import("./pages/reference/page.tsx"), "ReferencePage"),
  }),
  createRoute({
    getParentRoute: () => signedIn,
    path: "/",
    component: lazy(() => import("./pages/projects.tsx"), "ProjectsPage"),
  }),
  project.addChildren(projectPages),
] as const;

const signIn = createRoute({ getParentRoute: () => root, path: "sign-in", component: SignInPage });
const pages = [signIn, signedIn.addChildren(teamPages)] as const;
const routeTree = root.addChildren(pages);

export const router = createRouter({
  routeTree,
  // The default reads values as JSON, which would turn the case id `1.10` into a number.
  parseSearch: (text) => Object.fromEntries(new URLSearchParams(text)),
  stringifySearch(search) {
    const query = new URLSearchParams(Object.entries(search).filter(([, value]) => value));
    return query.size > 0 ? `?${query}` : "";
  },
  defaultPreload: "intent",
  defaultPendingComponent: Loading,
  defaultErrorComponent: PageError,
  defaultNotFoundComponent: NotFound,
  scrollRestoration: true,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
