"""Long work, done outside the web process.

A view that finds its work large calls `views.as_job`. That stores the request, and a worker or a child process runs the
same view on it and stores the answer. So a job checks the same role, and answers the same, as the view would have.
"""
