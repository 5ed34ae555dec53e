import type { Permission } from "@flipgate/schema";
import type { LinkProps } from "@tanstack/react-router";
import {
  Activity,
  BookOpen,
  ClipboardCheck,
  Database,
  GitCompareArrows,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Scale,
  Settings,
} from "lucide-react";

type ProjectPath = Extract<LinkProps["to"], `/projects/${string}`>;

/** A project's links, in order. The pages themselves are listed in router.ts. */
export const NAVIGATION: { label: string; to: ProjectPath; icon: LucideIcon; needs?: Permission }[] = [
  { label: "Overview", to: "/projects/$project", icon: LayoutDashboard },
  { label: "Runs", to: "/projects/$project/runs", icon: ListChecks },
  { label: "Compare", to: "/projects/$project/compare", icon: GitCompareArrows },
  { label: "Datasets", to: "/projects/$project/datasets", icon: Database },
  { label: "Review", to: "/projects/$project/review", icon: ClipboardCheck },
  { label: "Judges", to: "/projects/$project/judges", icon: Scale },
  { label: "Production", to: "/projects/$project/production", icon: Activity, needs: "read_traces" },
  { label: "Settings", to: "/projects/$project/settings", icon: Settings },
  { label: "API reference", to: "/projects/$project/reference", icon: BookOpen },
];
