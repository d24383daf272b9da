// Written for Internet Explorer to read too, and so not part of the build.
// BigInt64Array came with Safari 15, and replaceChildren with Chrome 86.
if (!window.BigInt64Array || !Element.prototype.replaceChildren) {
  document.body.removeChild(document.getElementById('root'));
  document.getElementById('old-browser').style.display = 'block';
}
