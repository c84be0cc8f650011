//! Cars on show: the garage and the podium.
