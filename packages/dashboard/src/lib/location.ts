import { useNavigate, useParams, useSearch } from "@tanstack/react-router";

export type Search = Record<string, string | undefined>;

/** The name of the project that the page is under. */
export function useProject(): string {
  return useParams({ from: "/signed-in/projects/$project" }).project;
}

/** The state of a view, kept in the URL so that it can be shared. Every value is text; an empty one is dropped. */
export function useView(): [Search, (change: Search) => void] {
  const navigate = useNavigate();
  return [
    useSearch({ strict: false }),
    (change) =>
      navigate({
        to: ".",
        search: (old: Search) => ({ ...old, ...change }),
        replace: true,
        resetScroll: false,
      }),
  ];
}
