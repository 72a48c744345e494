import './styles.css';

// Module Federation needs this asynchronous boundary to set up the shared libraries first.
void import('./boot');
