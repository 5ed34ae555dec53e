import { type ReactNode, useEffect, useRef } from "react";
import { useView } from "../lib/location.ts";
import { TextField } from "./fields.tsx";

/** A filter kept in the URL under `name`. The URL lags behind typing, so it sets the text only while nobody types. */
export function SearchField({
  name,
  label,
  placeholder = label,
}: {
  name: string;
  label: string;
  placeholder?: string;
}): ReactNode {
  const [view, setView] = useView();
  const value = view[name] ?? "";
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  }, [value]);
  return (
    <TextField
      bare
      ref={ref}
      type="search"
      label={label}
      placeholder={placeholder}
      onChange={({ target }) => setView({ [name]: target.value })}
    />
  );
}
