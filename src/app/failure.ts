// The store defines these, since it is the lowest layer that can stop a start. Higher layers get them here.
export { errorCode, StartFailure } from '../store/failure.ts';
