import { mount } from '@vue/test-utils'
import { expect, it, vi } from 'vitest'
import { h } from 'vue'
import { linker } from '../../../src/renderer/referee/journal/links'
import { markdownNodes } from '../../../src/renderer/referee/journal/markdown'

vi.mock('../../../src/renderer/bridge/referee', () => ({ bridge: {} }))

const drawn = (markdown: string): string =>
  mount(() => h('div', markdownNodes(markdown, String))).element.innerHTML.replace(/ (title|target|rel)="[^"]*"/g, '')

it.each([
  ['# Plans\n\n**Go** *now*', '<h3>Plans</h3><p><strong>Go</strong> <em>now</em></p>'],
  ['3. one\n4. `two`', '<ol start="3"><li>one</li><li><code>two</code></li></ol>'],
  ['> a\nb', '<blockquote><p>a<br>b</p></blockquote>'],
  ['<b onclick="x()">bold</b>', '<p>&lt;b onclick="x()"&gt;bold&lt;/b&gt;</p>'],
  ['![the map](https://example.com/map.png)', '<p>the map</p>'],
  ['[web](https://example.com) [here](/player)', '<p><a href="https://example.com">web</a> here</p>'],
])('draws %j', (markdown, html) => expect(drawn(markdown)).toBe(html))

it('links whole names, the longest first, and names in double brackets', () => {
  const findables = ['Mísa', 'Mísa (the elder)', 'Qól'].map((name) => ({ name, what: 'person', open() {} }))
  const split = linker(findables, (name) => (name === 'qol' ? findables[2] : undefined))
  const links = split('Mísa (the elder), Mísa’s aunt, Mísanu, [[qol]] and [[nobody]].')
    .filter((part) => 'target' in part)
    .map(({ words, target }) => [words, target?.name])
  expect(links).toEqual([
    ['Mísa (the elder)', 'Mísa (the elder)'],
    ['Mísa', 'Mísa'],
    ['qol', 'Qól'],
    ['nobody', undefined],
  ])
})
