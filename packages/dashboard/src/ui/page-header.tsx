import { type ReactNode, useEffect } from "react";

interface PageHeaderProps {
  title: string;
  /** A link to the page above. */
  parent?: ReactNode;
  badge?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, parent, badge, description, actions }: PageHeaderProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Flipgate`;
  }, [title]);
  return (
    <header className="page-header">
      <div className="grow">
        <div className="row">
          {parent && <span className="parent">{parent}</span>}
          <h1>{title}</h1>
          {badge}
        </div>
        {description && <div className="muted">{description}</div>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </header>
  );
}
