import type { Graph } from './graph.js';

/** The number of edges into each vertex. */
export function inDegree({ size, targets }: Graph): Float64Array {
  const degrees = new Float64Array(size);
  for (let edge = 0; edge < targets.length; edge++) degrees[targets[edge]]++;
  return degrees;
}

/** The summed weight of the edges into each vertex. */
export function inStrength({ size, targets, weights }: Graph): Float64Array {
  const strengths = new Float64Array(size);
  for (let edge = 0; edge < targets.length; edge++) strengths[targets[edge]] += weights[edge];
  return strengths;
}
