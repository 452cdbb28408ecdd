export { follow, type Followed } from "../explorer/following.ts";
