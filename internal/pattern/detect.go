package pattern

func detectText(job, source) (reader, error) { return readRLE, nil }
