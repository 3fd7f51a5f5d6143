// One request to the server, which gives up rather than hang on bad Wi-Fi.

const PATIENCE_MS = 8000;

class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

// Signing in again in another tab changes the token, so the cookie is newer than the page.
function csrfToken({ cookie, token } = {}) {
  const stored = document.cookie.split("; ").find((each) => each.startsWith(`${cookie}=`));
  return stored?.split("=")[1] ?? token ?? "";
}

export async function ask(url, body, csrf) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const headers = { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": csrfToken(csrf) };
  const sending = body ? { method: "POST", body: JSON.stringify(body) } : {};
  try {
    const response = await fetch(url, { ...sending, headers, cache: "no-store", signal: giveUp.signal });
    // A hall's sign-in page for its Wi-Fi is not JSON, and so counts as no connection.
    const answer = await response.json();
    if (!response.ok) throw new Refused(response.status, answer.detail);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}
