-- Apart from V6, whose locks are not held meanwhile. The row locks pass over an attempt that is being deleted.
insert into solve select * from solve_source for key share on conflict do nothing;
