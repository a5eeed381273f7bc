import { z } from "zod";

const SLUG = "An id is a kebab-case slug, such as order-export";
const TAKEN = "That name is taken by the archive";

/** Such as `t01`, `t1b` and `task-3`, but not `i18n` or `e2e`. */
const CODE = /^([a-z]|([a-z]{1,2}|task|tsk|sub|subtask|step|item|job|issue|ticket|story)-?\d[\d-]*[a-d]?)$/;

/** Any id that can name a task's folder and no other path, which is all that is asked of a task that exists. */
export const taskIdSchema = z
  .string("Give a task's id")
  .trim()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u, SLUG)
  .refine((id) => Buffer.byteLength(id) <= 255, "That is too long for the name of a folder")
  .refine((id) => id.toLowerCase() !== "archive", TAKEN);

/** What a new task may be called. */
export const newIdSchema = z
  .string("Give a task's id")
  .trim()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, SLUG)
  .max(60, "An id has 60 characters at most")
  .refine((id) => id !== "archive", TAKEN)
  .refine((id) => !CODE.test(id), "An id says what the task is, as order-export does. It is not a code");
