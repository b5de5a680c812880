/** Called once as a campaign opens. */
export const useRecapOnOpening = (): void => {}
