"""Both predictions run on the forward pass that backpropagation shares."""

from common.fast.forward import classify, forward

IMPLEMENTS = {forward: ["predict"], classify: ["predictOneVsAll"]}
