"""From Submit to verdict: code is stored, then judged by this process or by a worker."""
