import { defineStore } from 'pinia'
import { useScreen } from '../stores/screen'

export const useTables = defineStore('tables', () => {
  const screen = useScreen()

  /** Shows a table or a generator. */
  function open(id: string): void {
    screen.tableId = id
    screen.pane = 'tables'
  }

  return { open }
})
