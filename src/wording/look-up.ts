const SEARCH = 'https://duckduckgo.com/?q=';

/** A web search, cut to `limit` characters. It is safe inside a Markdown link. */
export function lookUpUrl(texts: readonly (string | undefined)[], limit: number): string {
  let url = SEARCH;
  // The search engine takes these signs as an order to redirect, which would let the writer choose the reader's site.
  for (const character of texts.join(' ').replace(/[!\\]/g, ' ').trim()) {
    const encoded = encodeURIComponent(character).replace(
      /[()*_~']/,
      (sign) => `%${sign.charCodeAt(0).toString(16)}`,
    );
    if (url.length + encoded.length > limit) break;
    url += encoded;
  }
  return url;
}
