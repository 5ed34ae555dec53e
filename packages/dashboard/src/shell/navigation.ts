import type { LinkProps } from "@tanstack/react-router";
import { BookOpen, LayoutDashboard, ListChecks, type LucideIcon, Settings } from "lucide-react";

type ProjectPath = Extract<LinkProps["to"], `/projects/${string}`>;

/** A project's links, in order. The pages themselves are listed in router.ts. */
export const NAVIGATION: { label: string; to: ProjectPath; icon: LucideIcon }[] = [
  { label: "Overview", to: "/projects/$project", icon: LayoutDashboard },
  { label: "Runs", to: "/projects/$project/runs", icon: ListChecks },
  { label: "Settings", to: "/projects/$project/settings", icon: Settings },
  { label: "API reference", to: "/projects/$project/reference", icon: BookOpen },
];
