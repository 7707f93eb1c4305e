export { answerOf } from "./answer";
export { decide, type Evidence, type WriteState } from "./decide";
export { haltOf, mayRunAgain, maySend, maySendAgain, needsReview, reportOf } from "./policy";
export { describeWrites, nextMove } from "./summary";
export { askApproval } from "./transaction";
