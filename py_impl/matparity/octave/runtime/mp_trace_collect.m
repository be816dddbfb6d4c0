function remarks = mp_trace_collect()
remarks = {mp_stream_draws(), mp_trace(0)};
end
