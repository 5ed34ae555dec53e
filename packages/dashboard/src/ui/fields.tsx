import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** The label is for screen readers only, as in a toolbar. */
  bare?: boolean;
}

function Field({
  label,
  hint,
  bare,
  control,
}: Labelled & { control: (ids: { id: string; "aria-describedby"?: string }) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      {control({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, bare, ...rest }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field {...{ label, hint, bare }} control={(ids) => <input autoComplete="off" {...ids} {...rest} />} />
  );
}

export function TextArea({ label, hint, bare, ...rest }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Field {...{ label, hint, bare }} control={(ids) => <textarea rows={3} {...ids} {...rest} />} />;
}

/** An option is its value, or `[value, label]`. */
export function Select({
  label,
  hint,
  bare,
  options,
  ...rest
}: Labelled &
  ComponentProps<"select"> & { options: readonly (string | readonly [string, string])[] }): ReactNode {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return (
    <Field
      {...{ label, hint, bare }}
      control={(ids) => (
        <select {...ids} {...rest}>
          {pairs.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function Checkbox({ label, ...rest }: { label: ReactNode } & ComponentProps<"input">): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}
