import type { Question } from "@flipgate/schema";
import { warn } from "../terminal.ts";
import { type Child, startChild } from "./child.ts";
import { questionLine, readReplyLine } from "./lines.ts";
import { type Pipeline, type PipelineLimits, PipelineStopped } from "./pipeline.ts";

const TIMEOUTS_BEFORE_ANY_REPLY = 3;

interface Asked {
  question: Question;
  timer?: NodeJS.Timeout;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

/**
 * One long-lived process that reads questions and writes replies as JSON lines.
 *
 * It gets one question at a time until a reply shows that it repeats the `id`, so a reply without one has only
 * one question that it can belong to. Questions in flight under one id are identical (see `answerer`), so any of
 * them may take a reply with that id.
 */
export class ExecPipeline implements Pipeline {
  readonly #command: string;
  readonly #cwd: string;
  readonly #limits: PipelineLimits;
  readonly #asked = new Set<Asked>();
  #child: Child;
  #repeatsIds: boolean | undefined;
  #timeouts = 0;
  #warned = false;
  #stopped: PipelineStopped | undefined;

  constructor(command: string, cwd: string, limits: PipelineLimits) {
    this.#command = command;
    this.#cwd = cwd;
    this.#limits = limits;
    this.#child = this.#start();
  }

  get concurrency(): number {
    return this.#repeatsIds ? (this.#limits.concurrency ?? 1) : 1;
  }

  ask(question: Question): Promise<unknown> {
    if (this.#stopped) return Promise.reject(this.#stopped);
    return new Promise((resolve, reject) => {
      const asked = { question, resolve, reject };
      this.#asked.add(asked);
      this.#send(asked);
    });
  }

  async close(): Promise<void> {
    this.#stop("was closed");
    await this.#child.close();
  }

  #start(): Child {
    return startChild(this.#command, this.#cwd, {
      onLine: (line) => this.#receive(line),
      onEnd: (how) => this.#stop(how),
    });
  }

  #send(asked: Asked): void {
    clearTimeout(asked.timer);
    asked.timer = setTimeout(() => this.#timeOut(asked), this.#limits.timeoutMs);
    this.#child.write(questionLine(asked.question));
  }

  #take(asked: Asked): Asked {
    clearTimeout(asked.timer);
    this.#asked.delete(asked);
    return asked;
  }

  #receive(line: string): boolean {
    const reply = readReplyLine(line);
    const asked = [...this.#asked].find(({ question }) =>
      reply?.id === undefined ? this.concurrency === 1 : reply.id === question.id,
    );
    if (!reply || !asked) {
      if (!this.#warned && line.startsWith("{")) {
        this.#warned = true;
        warn(`Ignoring lines that are no reply to an open question, such as: ${line.slice(0, 200)}`);
      }
      return false;
    }
    if (this.#repeatsIds === undefined && reply.id === undefined && (this.#limits.concurrency ?? 1) > 1) {
      warn("The pipeline's replies carry no `id`, so it gets one question at a time.");
    }
    this.#repeatsIds ??= reply.id !== undefined;
    this.#take(asked).resolve(reply.body);
    return true;
  }

  /** The process is replaced: it may be stuck, and its late reply would be taken for another question's. */
  #timeOut(asked: Asked): void {
    const { timeoutMs } = this.#limits;
    if (this.#repeatsIds === undefined && ++this.#timeouts >= TIMEOUTS_BEFORE_ANY_REPLY) {
      this.#stop(
        `never replied within ${timeoutMs} ms; it must write and flush one JSON line for each question`,
      );
      return;
    }
    this.#take(asked).reject(new Error(`The pipeline gave no reply within ${timeoutMs} ms`));
    this.#child.kill();
    this.#child = this.#start();
    for (const other of this.#asked) this.#send(other);
  }

  #stop(how: string): void {
    const tail = this.#child.tail();
    this.#stopped ??= new PipelineStopped(
      `\`${this.#command}\` ${how}.${tail && ` Its last output:\n${tail}`}`,
    );
    for (const asked of this.#asked) this.#take(asked).reject(this.#stopped);
  }
}
