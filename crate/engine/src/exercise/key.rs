//! A variant as a table of replies and their marks, for a platform that marks on its own server.
