import { createRoot } from "react-dom/client";

export const mount = (draw) => (root, set) => createRoot(root).render(draw(set));
