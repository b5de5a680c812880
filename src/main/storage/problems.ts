import { basename } from 'node:path'
import { Refusal } from '#game/dice/refusal'

const CAUSES: Partial<Record<string, string>> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the drive is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the drive has no room for a larger file',
  ENOENT: 'the file or its folder is missing',
  ENOTDIR: 'the file or its folder is missing',
  EISDIR: 'it is a folder',
  EBUSY: 'another program is using the file',
  EIO: 'the drive is not answering',
  ENAMETOOLONG: 'the name is too long',
}

/** A campaign that cannot be opened as it is, but of which something may be recovered. */
export class Damaged extends Refusal {
  constructor(
    readonly path: string,
    how: string,
    cause?: unknown,
  ) {
    super(`“${basename(path)}” is damaged: ${how}. It has been left as it is.`, { cause })
  }
}

export class AlreadyOpen extends Refusal {}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code

/** Why a file call failed, as the end of a sentence. */
export const causeOf = (error: unknown): string =>
  CAUSES[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message.replace(/\.$/, '') : String(error))

/** Runs file work, and turns what the system refuses into a message for the referee. */
export async function explained<Result>(verb: string, path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error
    throw new Refusal(`Could not ${verb} “${basename(path)}”: ${causeOf(error)}.`, { cause: error })
  }
}
