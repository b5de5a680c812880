export interface Figure {
  measure: string
  value: number
  unit?: string
  budget?: number
}

/** Prints each figure as it comes, as a row of a Markdown table, and remembers those over budget. */
export class Report {
  readonly missed: string[] = []
  private section = ''

  begin(section: string): void {
    this.section = section
    console.log(`\n### ${section}\n\n| Measure | Ours | Budget |\n| --- | --- | --- |`)
  }

  add({ measure, value, unit = 'ms', budget }: Figure): void {
    const over = budget !== undefined && !(value <= budget)
    if (over) this.missed.push(`${this.section}: ${measure}`)
    const figure = value.toFixed(Math.abs(value) < 100 && !Number.isInteger(value) ? 1 : 0)
    console.log(`| ${measure} | ${figure} ${unit}${over ? ' (missed)' : ''} | ${budget ?? ''} |`)
  }

  /** A table of its own, of the same measures in milliseconds under two conditions. */
  compare(headings: string[], first: Map<string, number>, second: Map<string, number>): void {
    console.log(`\n| Milliseconds | ${headings.join(' | ')} |\n| --- | --- | --- |`)
    for (const [measure, value] of first)
      console.log(`| ${measure} | ${value.toFixed(0)} | ${second.get(measure)?.toFixed(0)} |`)
  }
}
