import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintOf, mailboxOf, parseAddresses } from '../../../src/app/mail/addresses.ts';
import { plainName } from '../../../src/app/mail/compose.ts';

test.each([
  'di@a.test, jo@b.test',
  ' di@a.test;jo@b.test; ',
  'di@a.test\r\njo@b.test\tDI@A.TEST',
  'Di Lee <di@a.test>, "Doe, Jo" <jo@b.test>',
  'Lee, Di <di@a.test>; Doe, Jo M. <jo@b.test>',
  'Di Lee <di@a.test> Jo Doe<jo@b.test>',
  '"old@c.test" <di@a.test>, \'jo@b.test\' <jo@b.test>',
  '"di@a.test","jo@b.test"',
  'di@a.test (Di, at work), jo@b.test.',
  'mailto:di@a.test?subject=Hi [jo@b.test](mailto:jo@b.test)',
  'di@a.test<mailto:di@a.test>; Jo <mailto:jo@b.test>',
  '\ufeffdi＠a.test，\u00a0\u202ajo@B.test\u202c',
  '- di@a.test - jo@b.test',
])('reads %j', (typed) => {
  expect(parseAddresses(typed)).toEqual({ addresses: ['di@a.test', 'jo@b.test'], unread: [] });
});

test.each([
  ['jo.b.test di@a.test', ['jo.b.test']],
  ['jo.b.test Di <di@a.test>', ['jo.b.test']],
  ['jo at home, di@a.test', ['jo at home']],
  ['Di\tLee\tdi@a.test', ['Di Lee']],
  ['Jo <jo@b>, di@a.test', ['Jo', 'jo@b']],
  ['jo@b.test@c.test di@a.test jo..doe@b.test', ['jo@b.test@c.test', 'jo..doe@b.test']],
  ['jo%c.test@b.test jo@b.test/x jo@10.1 di@a.test', ['jo%c.test@b.test', 'jo@b.test/x', 'jo@10.1']],
  [`${'j'.repeat(65)}@b.test di@a.test`, [`${'j'.repeat(65)}@b.test`]],
])('names what it cannot read in %j', (typed, unread) => {
  expect(parseAddresses(typed)).toEqual({ addresses: ['di@a.test'], unread });
});

test('whatever is pasted, an address is one mailbox and reads as itself', () => {
  const piece = fc.constantFrom(...'@<>,;"()\n\r\t .:%\\', 'di', 'jo@b.test', '@a.test', 'mailto:');
  const pasted = fc.array(
    fc.oneof({ arbitrary: piece, weight: 5 }, fc.string({ unit: 'binary', maxLength: 2 })),
    {
      size: 'medium',
    },
  );
  let found = 0;
  const property = fc.property(pasted, (pieces) => {
    for (const address of parseAddresses(pieces.join('')).addresses) {
      found += 1;
      expect(address).toMatch(/^[^\s@<>,;"():%\\\p{Cc}]+@[a-z\d.-]+$/u);
      expect(parseAddresses(address)).toEqual({ addresses: [address], unread: [] });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(found).toBeGreaterThan(100);
});

test('keeps apostrophes, tags and umlauts', () => {
  const { addresses } = parseAddresses('O’Neil+slf@a.test jörg@müller.test');
  expect(addresses).toEqual(["O'Neil+slf@a.test", 'jörg@xn--mller-kva.test']);
});

test('knows one mailbox in its spellings, and hints at an address without giving it away', () => {
  expect(mailboxOf('D.i+x@googlemail.com')).toBe('di@gmail.com');
  expect(mailboxOf('D.i+x@a.test')).toBe('d.i@a.test');
  expect(['dilee@example.org', 'jo@b.test'].map(hintOf)).toEqual(['di…@ex….org', 'j…@b….test']);
});

test.each([
  ['Zoë O’Neil-Müller & Co 🎲', 'Zoë O’Neil-Müller & Co 🎲'],
  ['Ada\r\nBcc: x@c.test', 'Ada Bcc x c test'],
  ['<a href="//c.test">hi</a>', 'a href c test hi a'],
  ['win.test win。test win．test win\u200b.test', 'win test win test win test win test'],
  ['call 0800 123 456', 'call …'],
])('the name %j becomes %j', (name, plain) => {
  expect(plainName(name)).toBe(plain);
});

test('no name keeps what a header, a tag or a link needs', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (name) => {
    expect(plainName(name)).not.toMatch(/[.。:/\\@<>="\p{Cc}\p{Bidi_Control}]/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
