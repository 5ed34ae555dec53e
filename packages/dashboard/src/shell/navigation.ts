import type { LinkProps } from "@tanstack/react-router";
import { LayoutDashboard, type LucideIcon } from "lucide-react";

type ProjectPath = Extract<LinkProps["to"], `/projects/${string}`>;

/** A project's links, in order. The pages themselves are listed in router.ts. */
export const NAVIGATION: { label: string; to: ProjectPath; icon: LucideIcon }[] = [
  { label: "Overview", to: "/projects/$project", icon: LayoutDashboard },
];
