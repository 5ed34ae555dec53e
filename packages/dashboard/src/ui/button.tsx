import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "danger" | "ghost";
  icon?: LucideIcon;
  busy?: boolean;
}

/** A link that should look like one takes `className="button"`. */
export function Button({
  variant,
  icon: Icon,
  busy,
  disabled,
  className = "",
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      data-square={!children}
      disabled={disabled || busy}
      title={rest["aria-label"]}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
