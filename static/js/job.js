// Moves a job's progress bar, then shows the job's answer or starts its download.

const card = document.querySelector("[data-job]");
const part = (name) => card.querySelector(`[data-${name}]`);

function finish(job) {
  if (job.state !== "done" || !part("ready")) return location.reload();
  part("working").hidden = true;
  part("ready").hidden = false;
  part("ready").querySelector("a").click();
}

async function follow() {
  const answer = await fetch(card.dataset.job, { signal: AbortSignal.timeout?.(10_000) }).catch(() => null);
  if (answer?.status === 404) return location.reload();
  const job = answer?.ok ? await answer.json().catch(() => null) : null;
  part("offline").hidden = Boolean(job);
  if (job?.state === "done" || job?.state === "failed") return finish(job);
  if (job) {
    if (part("step").textContent !== job.step) part("step").textContent = job.step;
    card.querySelector("progress").value = job.percent;
  }
  setTimeout(follow, job ? 500 : 2000);
}

follow();
